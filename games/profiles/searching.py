"""The query string that the profile page and the API share."""

from django.http import HttpRequest
from msgspec import ValidationError, convert

from games.profiles.records import Search
from games.web.decoding import query_number
from games.web.refusals import Denied

LONGEST = 100


def read_search(request: HttpRequest) -> tuple[Search, int]:
    """What is sought, and the page."""
    asked = {field: request.GET.get(field, "") for field in Search.__struct_fields__}
    if any(len(text) > LONGEST or "\0" in text for text in asked.values()):
        raise Denied(400, f"A search is plain text, of at most {LONGEST} characters.")
    try:
        return convert(asked, Search), query_number(request, "page", least=1)
    except ValidationError:
        raise Denied(400, "`result` must be won, drawn or lost.") from None
