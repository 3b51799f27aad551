from tests.site.following.conftest import clock, desk, following_app, released, upstream

__all__ = ["clock", "desk", "following_app", "released", "upstream"]
