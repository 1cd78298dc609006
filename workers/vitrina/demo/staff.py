"""The demo's staff: one person for each built-in role, with a generated password."""

import secrets
from pathlib import Path

from dotenv import dotenv_values, set_key

from vitrina.database.sessions import Session

PEOPLE = {
    "ADMIN": ("admin@example.com", "Администратор"),
    "CONTENT_MANAGER": ("editor@example.com", "Контент-менеджер"),
    "VIEWER": ("viewer@example.com", "Наблюдатель"),
    "FRANCHISE_OWNER": ("owner@example.com", "Владелец"),
    "FRANCHISE_MANAGER": ("manager@example.com", "Управляющий"),
}
HIRE = """
    insert into iam.admin_user_role (user_id, role_code)
    select (iam.add_user(%s, %s, (
        select min(f.id) from franchise.franchisee f where r.is_for_franchisee
    ))).id, r.code
    from iam.role r where r.code = %s
    returning user_id
"""
HIRED = """
    select r.name as role, u.password_set_at = u.created_at as has_first_password
    from iam.role r left join iam.admin_user u on u.email = %s where r.code = %s
"""


def logins(db: Session, home: Path) -> dict[str, str]:
    """Adds whoever is missing, and returns each role's name with its address and password."""
    file = home / "demo-passwords.env"
    file.touch(mode=0o600)
    lines = {}
    for role, (email, name) in PEOPLE.items():
        if not db.execute("select from iam.admin_user where email = %s", [email]).rowcount:
            password = "-".join(secrets.token_hex(2) for _ in range(4))
            set_key(file, role, password)
            with db.transaction():
                hired = db.execute(HIRE, [email, name, role]).fetchall()[0]
                db.execute("select iam.set_password(%s, %s)", [hired["user_id"], password])
        person = db.execute(HIRED, [email, role]).fetchall()[0]
        shown = dotenv_values(file).get(role) if person["has_first_password"] else None
        title = f"Franchise {person['role'].lower()}" if "FRANCHISE" in role else person["role"]
        lines[title] = f"{email:19}  {shown or '(the password has been changed)'}"
    return lines
