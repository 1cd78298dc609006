\ir ../../support.psql
\ir ../../catalog/office.psql

select t.restaurant();
select t.restaurant('north', 'rival');
select t.owner();
select t.owner('rival');
select iam.create_admin('admin@example.com', 'her password');
update iam.admin_user set password_hash = 'set';

create function t.change(whom text, changes jsonb, who text default null) returns jsonb language sql
return t.request(
    format('select iam.update_staff(id, %L) from staff where email = %L', changes, whom || '@example.com'),
    coalesce(who, whom)
);
create function t.refuses(whom text, changes jsonb, rule text) returns text language sql
return throws_ok(format('select t.change(%L, %L)', whom, changes), 'PT409', 'LAST_OWNER', rule);

select t.refuses('chain', '{"roles": ["FRANCHISE_MANAGER"]}', 'the only owner cannot demote herself');
select t.refuses('chain', '{"is_active": false}', 'nor deactivate herself');
select lives_ok(
    $$select t.change('chain', '{"roles": ["FRANCHISE_OWNER", "FRANCHISE_MANAGER"]}'),
        t.change('chain', '{"roles": ["FRANCHISE_OWNER"]}')$$,
    'she may drop a role that she could take again'
);

select t.request($$select invite('heir@example.com', 'Heir', '{FRANCHISE_OWNER}')$$, 'chain');
select t.refuses('chain', '{"roles": ["FRANCHISE_MANAGER"]}', 'an owner who is only invited does not count');
update iam.admin_user set password_hash = 'set';
insert into iam.role (code, name, is_for_franchisee, permissions)
values ('HR', 'Personnel', true, '{staff.read,staff.write}');
select t.change('heir', '{"roles": ["HR"]}', 'chain');
select t.refuses('chain', '{"roles": ["HR"]}', 'nor does one who manages staff with fewer rights');
select t.change('heir', '{"roles": ["FRANCHISE_OWNER"]}', 'chain');
select lives_ok($$select t.change('chain', '{"roles": ["HR"]}')$$, 'with a second owner she may step down');

select lives_ok(
    $$select t.change('heir', '{"is_active": false}', 'admin')$$, 'head office may remove the last owner'
);
select t.refuses('chain', '{"is_active": false}', 'the last who manages staff stays, whatever the role');

select finish();
rollback;
