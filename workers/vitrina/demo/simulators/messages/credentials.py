"""The one account that each simulated provider of messages knows."""

SMSC_LOGIN = "vitrina"
SMSC_PASSWORD = "simulated-smsc-password"
TELEGRAM_TOKEN = "7000000001:simulated-telegram-token"
MAX_TOKEN = "simulated-max-token"


def environment(url: str) -> dict[str, str]:
    """The settings that point a worker's three providers at a simulator."""
    return {
        **{f"VITRINA_{provider}_URL": url for provider in ("SMSC", "TELEGRAM", "MAX")},
        "VITRINA_SMSC_LOGIN": SMSC_LOGIN,
        "VITRINA_SMSC_PASSWORD": SMSC_PASSWORD,
        "VITRINA_TELEGRAM_TOKEN": TELEGRAM_TOKEN,
        "VITRINA_MAX_TOKEN": MAX_TOKEN,
    }
