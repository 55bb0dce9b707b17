"""Which keys speak of a secret."""

import pytest
from belfry.secret_names import speaks_of_secret

SECRET = """
    db_pw smtp_pwd password1 db_passwords password_service_account token_for_admin_account adminPasswordHash
    private_key_pem ssh_keys ansible_become_pass rootpw DBPASSWORD PassWord apikey X-API-Key APIKeys ssh_key_data
    ssh_key_unlock Authorization vault_secret_id client.secret wifi_psk github_pat basic_auth card_pin cloud_credentials
    AUTH_LDAP_BIND_PASSWORD SOCIAL_AUTH_SAML_SP_PRIVATE_KEY password_showcase
"""
PLAIN = """
    port keyboard monkey bypass_proxy passive_mode author compass LOCAL_PASSWORD_MIN_LENGTH ACCESS_TOKEN_EXPIRE_SECONDS
    AUTH_LDAP_SERVER_URI ansible_ssh_private_key_file key_size gpg_key_url aws_access_key_id ansible_host_key_checking
    salt_master pin_version path 42
"""


@pytest.mark.parametrize("key", SECRET.split())
def test_a_key_speaks_of_a_secret_however_it_is_spelt(key):
    assert speaks_of_secret(key)


@pytest.mark.parametrize("key", PLAIN.split())
def test_other_words_and_facts_about_a_secret_do_not(key):
    assert not speaks_of_secret(key)
