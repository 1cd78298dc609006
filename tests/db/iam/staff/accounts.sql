\ir ../../support.psql

select iam.create_admin('olga@example.com', 'her password');
select iam.act_as(id) from iam.admin_user;

select matches(password_hash, '^\$2a\$11\$', 'a password is stored as a bcrypt hash') from iam.admin_user;
select
    throws_ok(
        format('select iam.create_admin(%L, ''a password'')', typed), 'PT422', 'INVALID_VALUE email',
        format('%L is no address', typed)
    )
from unnest(array['olga', 'olga@example', 'a@b.ru, c@d.ru', '', null]) as typed;

select throws_ok(attempt, 'PT409', 'LAST_ADMIN', 'the last administrator survives: ' || attempt)
from unnest(array[
    'delete from iam.admin_user', 'delete from iam.admin_user_role',
    'update iam.admin_user set is_active = false', $$update iam.admin_user_role set role_code = 'VIEWER'$$
]) as attempt;

create table t.invited as select * from iam.invite('ivan@example.com', 'Ivan', '{VIEWER}', null);
select is(expires_at, now() + interval '7 days', 'an invitation lasts a week') from t.invited;
select iam.set_password(user_id, 'his password') from t.invited;
select is((iam.issue_link(user_id)).expires_at, now() + interval '24 hours', 'a reset lasts a day')
from t.invited;

select throws_ok(
    $$select iam.save_role('viewer', 'Viewer', '{}', null)$$, 'PT409', 'BUILT_IN_ROLE code',
    'a built-in role cannot be redefined'
);
select throws_ok(
    $$select iam.save_role('SPY', 'Spy', '{audit.read}', true)$$, 'PT422', 'INVALID_VALUE permissions',
    'a franchisee''s role cannot hold what is head office''s alone'
);

select finish();
rollback;
