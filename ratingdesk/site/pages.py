"""The pages without a calculation of the visitor's own, and the files for robots."""

from flask import Blueprint, Response, make_response, render_template, request, url_for

from ratingdesk.forms.lists import rating_lists
from ratingdesk.site import catalogue, openapi, reference
from ratingdesk.site.addresses import absolute
from ratingdesk.site.prefixes import below_root, browsers_edition, editions, unprefixed

blueprint = Blueprint("pages", __name__)
_REFERENCE = {page.endpoint: page for page in catalogue.REFERENCE}


@blueprint.get("/")
def home() -> Response:
    page = render_template("pages/home.html", page=catalogue.HOME, edition=browsers_edition())
    return make_response(page, {"Vary": "Accept-Language"})


@blueprint.get("/faq", endpoint="faq")
@blueprint.get("/method", endpoint="method")
@blueprint.get("/tables", endpoint="tables")
@blueprint.get("/privacy", endpoint="privacy")
def article() -> str:
    page = _REFERENCE[str(request.endpoint)]
    template = f"{page.endpoint.replace('.', '/')}.html"
    has_list = bool(rating_lists().months)
    return render_template(template, page=page, has_rating_list=has_list, **reference.context())


@blueprint.get("/api")
def api() -> str:
    operations = openapi.operations()
    return render_template("pages/api.html", page=_REFERENCE["pages.api"], operations=operations)


@blueprint.get("/healthz")
def healthz() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/robots.txt")
def robots() -> Response:
    live = (_path("following.page"), _path("group.page"), _path("profile.page"))
    queries = (*(f"{path}?" for path in live), f"{_path('modes.online')}?*user=")
    events = (f"{each.root}{query}" for each in editions() for query in queries)
    closed = "".join(f"Disallow: {path}\n" for path in (f"{unprefixed(url_for('.api'))}/", *events))
    text = f"User-agent: *\n{closed}Sitemap: {absolute(unprefixed(url_for('.sitemap')))}\n"
    return Response(text, mimetype="text/plain")


@blueprint.get("/sitemap.xml")
def sitemap() -> Response:
    pages = (catalogue.HOME, *catalogue.CALCULATORS, *catalogue.REFERENCE)
    paths = [_path(page.endpoint) for page in pages]
    roots = {each.code: absolute(each.root) for each in editions()}
    text = render_template("sitemap.xml", paths=paths, roots=roots)
    return Response(text, mimetype="application/xml")


def _path(endpoint: str) -> str:
    return below_root(url_for(endpoint))
