import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from ratingdesk.settings import Settings
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.factory import create_app

schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", create_app(Settings()))
CHECKS = (
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
)


@schema.parametrize()
@settings(max_examples=30, derandomize=True, suppress_health_check=list(HealthCheck))
def test_the_api_keeps_to_its_description(case):
    # Its WSGI client asks for compression, but cannot undo it.
    case.call_and_validate(checks=CHECKS, headers={"Accept-Encoding": "identity"})


def test_the_description_is_valid_and_complete(api):
    schema.validate()
    assert set(api("/openapi.json")["paths"]) == {
        f"/api/v1/{slug}"
        for slug in (
            "import",
            "players",
            "player",
            "status",
            "event",
            "group",
            *(m.slug for m in MODES),
        )
    }
