create type iam.issued_link as (user_id bigint, link text, token text, expires_at timestamptz);

comment on type iam.issued_link is 'Shown this once: only its hash is kept.';
