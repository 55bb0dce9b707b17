"""Tokens of users other than the admin. A token belongs to whoever asks for it, so this takes the user's password."""

import requests

from .awx import Awx


def ask_for_token(awx: Awx, username: str, password: str, scope: str = "write") -> requests.Response:
    path = "/api/v2/tokens/" if awx.prefix == "/api/v2/" else "/api/gateway/v1/tokens/"
    with requests.Session() as session:
        session.trust_env = False
        return session.post(awx.host + path, json={"scope": scope}, auth=(username, password), timeout=60)


def token_of(awx: Awx, username: str, password: str, scope: str = "write") -> str:
    reply = ask_for_token(awx, username, password, scope)
    assert reply.ok, reply.text
    return str(reply.json()["token"])
