export const MIGRATION = 'migrations/001_initial_schema.sql';
export const SCHEMAS = 'src/learnpath/models/schemas.py';
export const PACKAGE = 'src/learnpath/models/__init__.py';

const SQL = `create table topics (
    id serial primary key,
    name varchar(255) unique not null,
    description text,
    icon varchar(50)
);

create table assets (
    id serial primary key,
    topic_id integer references topics (id),
    title varchar(500) not null,
    url text not null,
    type varchar(20) not null
        check (type in ('video', 'blog', 'tweet', 'repo', 'howto')),
    notes text,
    rating integer check (rating between 1 and 5),
    created_at timestamp default now()
);
`;

const KEYWORDS =
  /\b(create|table|serial|primary|key|varchar|unique|not|null|text|integer|references|check|in|between|and|timestamp|default|now)\b/g;

export const migration = (upperCase: boolean) =>
  upperCase ? SQL.replace(KEYWORDS, (word) => word.toUpperCase()) : SQL;

export const MODELS = `from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

AssetType = Literal["video", "blog", "tweet", "repo", "howto"]


class TopicBase(BaseModel):
    name: str = Field(max_length=255)
    description: str | None = None
    icon: str | None = Field(default=None, max_length=50)


class TopicCreate(TopicBase):
    pass


class TopicResponse(TopicBase):
    model_config = ConfigDict(from_attributes=True)

    id: int


class AssetBase(BaseModel):
    topic_id: int
    title: str = Field(max_length=500)
    url: str
    type: AssetType
    notes: str | None = None
    rating: int | None = None

    @field_validator("rating")
    @classmethod
    def rating_in_range(cls, rating):
        if rating is not None and not 1 <= rating <= 5:
            raise ValueError("rating must be from 1 to 5")
        return rating


class AssetCreate(AssetBase):
    pass


class AssetResponse(AssetBase):
    model_config = ConfigDict(from_attributes=True)

    id: int
    created_at: datetime
`;

/** The project as this lesson leaves it. */
export const CHECKPOINT = { [MIGRATION]: migration(false), [PACKAGE]: '', [SCHEMAS]: MODELS };
