create function iam.has_live_link(person_id bigint)
returns boolean
language sql stable security definer
set search_path = ''
return exists (
    select from iam.live_link as l
    where l.user_id = person_id
);

comment on function iam.has_live_link is
'Whether a person''s link works, which depends on an issuer whom the caller may not see.';

grant execute on function iam.has_live_link to vitrina_staff;
