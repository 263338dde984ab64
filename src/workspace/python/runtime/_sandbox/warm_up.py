"""A tiny test that runs once at start-up, so that pytest and FastAPI finish loading themselves."""

from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import BaseModel


class Item(BaseModel):
    name: str


def test_an_endpoint():
    app = FastAPI()

    @app.post("/items")
    def add(item: Item) -> Item:
        return item

    with TestClient(app) as client:
        assert client.post("/items", json={"name": "a"}).json() == {"name": "a"}
