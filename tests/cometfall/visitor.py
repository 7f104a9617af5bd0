import re
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener


class Visitor:
    """Talks to a real server, keeping cookies and following redirects."""

    def __init__(self, base_url):
        self.base_url = base_url
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def open(self, path, fields=None, headers=None):
        request = Request(self.base_url + path, urlencode(fields).encode() if fields else None, headers or {})
        try:
            response = self.opener.open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            response.text = response.read().decode(errors="replace")
        return response

    def sign_up(self, name, headers=None, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.open("/accounts/signup/").text)[1]
        fields |= {"csrfmiddlewaretoken": token, "username": name, "password1": "twin-tailed comet"}
        return self.open("/accounts/signup/", fields | {"next": "/accounts/profile/"}, headers)

    def stylesheet(self):
        """The first hashed stylesheet that a page asks for."""
        return re.search(r'"(/static/[^"]+\.[0-9a-f]{12}\.css)"', self.open("/accounts/password/reset/").text)[1]
