\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.owner();
select iam.create_admin(name || '@example.com', 'a long password') from unnest('{olga,petr}'::text[]) as name;

-- Olga, whom a franchisee's staff cannot see, invites Ivan to that franchisee.
create table t.link as
select
    t.request(format(
        $$select * from invite('ivan@example.com', 'Ivan', '{FRANCHISE_MANAGER}', %s)$$, id
    ), 'olga') #>> '{0,token}' as token
from franchise.franchisee;

create function t.listed(who text) returns jsonb language sql as $$
    select t.request($q$
        select status, link_expires_at is not null as has_link from staff where email = 'ivan@example.com'
    $q$, who) -> 0
$$;
create function t.give_olga(role text) returns void language sql as $$
    update iam.admin_user_role set role_code = role
    where user_id = (select u.id from iam.admin_user u where u.email = 'olga@example.com');
$$;
prepare checking as select api_admin.check_link(token) from t.link;

select is(t.listed('chain'), '{"status": "INVITED", "has_link": true}', 'a working invitation is listed');
select results_eq('checking', $$values ('{"email": "ivan@example.com"}'::jsonb)$$, 'and says whom it is for');

select t.give_olga('VIEWER');
select is(
    t.listed('chain'), '{"status": "INVITATION_EXPIRED", "has_link": false}',
    'an invitation whose issuer was demoted is listed as dead'
);
select throws_ok('checking', 'PT410', 'INVALID_LINK token', 'and says so without a password');
select t.give_olga('ADMIN');

update iam.admin_user set is_active = email <> 'olga@example.com';
select is(t.listed('petr') ->> 'status', 'INVITATION_EXPIRED', 'so is one whose issuer was deactivated');
update iam.admin_user set is_active = true;

update franchise.franchisee set status = 'DISABLED';
select is(
    t.listed('petr'), '{"status": "FRANCHISEE_DISABLED", "has_link": false}',
    'a disabled franchisee''s people are listed as locked out'
);
update franchise.franchisee set status = 'ACTIVE';

select lives_ok($$select iam.redeem_link(token, 'his password') from t.link$$, 'checking does not use it up');
select throws_ok('checking', 'PT410', 'INVALID_LINK token', 'redeeming does');

select finish();
rollback;
