create view iam.live_link as
select
    l.user_id,
    l.token_hash,
    l.expires_at
from iam.link as l
inner join iam.working_user as u on l.user_id = u.id
inner join iam.working_user as issuer on l.issued_by = issuer.id
-- The issuer has seen the link, so it is worth no more than the issuer is now.
where l.expires_at > now() and iam.permissions_of(issuer.id) @> (iam.permissions_of(u.id) || '{staff.write}');

comment on view iam.live_link is 'The invitations and resets that would work now.';
