create function api_service.guest_shapes()
returns jsonb
language sql immutable
return $${
"SentCode": ["A code is on its way. Times are in seconds.", {
    "phone": ["string", "+79123456789"],
    "code_length": ["integer", 6],
    "expires_in": ["integer", 300],
    "resend_in": ["integer | null", 60]
}],
"Tokens": ["A session's tokens.", {
    "access_token": ["string", "eyJhbGciOiJIUzI1NiJ9…"],
    "token_type": ["'Bearer'", "Bearer"],
    "expires_in": ["integer", 900, "In seconds."],
    "refresh_token?": ["string", null, "Absent where a cookie holds it."]
}],
"Profile": ["The signed-in guest.", {
    "id": "integer",
    "phone": ["string", "+79123456789"],
    "name": ["string | null", "Ольга"],
    "email": "string | null",
    "birthday": ["date | null", "1990-05-03"],
    "created_at": "date-time",
    "due_consent_version": ["integer | null", null, "The consent text that the next order must agree to."],
    "allows_advertising": "boolean",
    "is_blocked": ["boolean", false, "Staff have blocked the guest, so a new order would get GUEST_BLOCKED."]
}],
"ProfileChanges": ["Null or blank text clears a field.", {
    "name?": ["string | null", "Ольга"], "email?": "string | null", "birthday?": "string | null"
}],
"ChangedPhone": ["The account's new phone.", {"phone": ["string", "+79001112233"]}],
"Session": ["A place where the guest is signed in.", {
    "id": "uuid",
    "user_agent": ["string | null", "Mozilla/5.0"],
    "created_at": "date-time",
    "last_used_at": "date-time",
    "expires_at": ["date-time", "2030-05-30T12:00:00+03:00"],
    "is_current": ["boolean", true]
}],
"Consent": ["A consent that was given or withdrawn.", {
    "id": "integer",
    "kind": ["'CONSENT' | 'ADVERTISING_CONSENT'", "CONSENT"],
    "version": "integer",
    "is_given": ["boolean", true],
    "occasion": ["'SIGN_IN' | 'ORDER' | 'PROFILE' | 'ACCOUNT_DELETED'", "SIGN_IN"],
    "recorded_at": "date-time"
}],
"SavedAddress": ["An address that the guest keeps.", {
    "id": "integer", "label": ["string | null", "Дом"], "address": "Address", "saved_at": "date-time"
}],
"AddressSuggestions": ["An address with no house is a street or a town.", {
    "addresses": "Address[]",
    "is_pending": ["boolean", null, "While it is true, ask again every tenth of a second."],
    "is_available": ["boolean", true, "If false, let the guest type the address by hand."]
}],
"NameSuggestions": ["First names.", {
    "names": ["string[]", ["Виктория", "Виктор"]],
    "is_pending": ["boolean", null, "While it is true, ask again every tenth of a second."]
}]
}$$::jsonb;

comment on function api_service.guest_shapes is
'Signing in, and what an account holds.';
