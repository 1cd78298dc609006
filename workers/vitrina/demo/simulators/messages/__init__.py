"""Stand-ins for smsc.ru, Telegram and MAX."""
