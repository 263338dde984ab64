"""Keeps campaign records in the database."""

from shop.records.campaign.model import Campaign, validate_campaign


def save_campaign(db, campaign):
    validate_campaign(campaign)
    # TODO: write the campaign and its audit entry in one transaction
    db.upsert("campaign", vars(campaign))


def load_campaign(db, id):
    # FIXME: a missing campaign should be a 404
    return Campaign(**db.one("campaign", id=id))
