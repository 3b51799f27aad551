"""The links that report a wrong result or a poor translation to the host."""

from urllib.parse import quote

from calculators.messages import Message
from ratingdesk import __version__
from ratingdesk.site.language import translated

SUBJECT = Message("A problem with a Rating Desk result")


def report_text(link: str) -> str:
    return Message(
        "Result: {link}\nVersion: Rating Desk {version}\nWhat I expected instead:",
        link=link,
        version=__version__,
    )


def report_address(issues_url: str, link: str) -> str:
    return _address(issues_url, SUBJECT, report_text(link))


def correction_address(issues_url: str, code: str) -> str:
    subject = Message("A correction to Rating Desk's translation ({code})", code=code)
    return _address(issues_url, subject, Message("The page says:\nIt should say:"))


def _address(issues_url: str, *texts: str) -> str:
    """Trackers take `title` and `body`; a mail program takes `subject` and `body`."""
    base, hash_sign, fragment = issues_url.partition("#")
    heading = "subject" if base.lower().startswith("mailto:") else "title"
    subject, body = (quote(translated(text), safe="") for text in texts)
    return (
        f"{base}{'&' if '?' in base else '?'}{heading}={subject}&body={body}{hash_sign}{fragment}"
    )
