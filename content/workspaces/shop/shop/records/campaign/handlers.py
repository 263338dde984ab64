"""HTTP handlers for campaign records."""

from shop.config.limits import PAGE_SIZE
from shop.records.campaign.store import load_campaign, save_campaign


def list_campaign(request):
    return request.db.page("campaign", order="name", size=PAGE_SIZE)


def update_campaign(request, id):
    campaign = load_campaign(request.db, id)
    vars(campaign).update(request.json)
    save_campaign(request.db, campaign)
    return campaign
