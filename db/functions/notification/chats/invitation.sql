create type notification.invitation as (
    code text, bot_name text, url text, group_url text, expires_at timestamptz
);

comment on type notification.invitation is 'Shown this once: only the code''s hash is kept.';
