"""The web manifest, which puts the site on a home screen and in a phone's share menu."""

from flask import Blueprint, Response, current_app, jsonify, request, url_for

from ratingdesk.forms.following import FollowForm
from ratingdesk.site.assets import asset_url
from ratingdesk.site.catalogue import HOME
from ratingdesk.site.language import translated

blueprint = Blueprint("manifest", __name__)


@blueprint.get("/manifest.webmanifest")
def file() -> Response:
    """With a live page's own query, the icon opens that page and not the home page."""
    home = start = url_for("pages.home")
    form = FollowForm.from_query(request.args)
    if form.validate():
        start = f"{url_for('following.page')}?{form.own_query()}"
    icons = [
        {
            "src": asset_url(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    name = current_app.config["SETTINGS"].site_name
    response = jsonify(
        name=name,
        short_name=name,
        description=translated(HOME.blurb),
        start_url=start,
        scope=home,
        display="minimal-ui",  # which keeps Back and the address to share
        background_color="#f7f5f0",
        theme_color="#14503f",
        icons=icons,
        share_target={
            "action": url_for("following.page"),
            "method": "GET",
            "enctype": "application/x-www-form-urlencoded",
            "params": {"text": "link", "url": "link"},
        },
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response
