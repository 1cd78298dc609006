\ir ../../support.psql

delete from platform.setting;
-- The API's own guards are left out here, to show that row security holds without them.
select t.restaurant('centre', 'ours');
select t.restaurant('north', 'theirs');
select t.import(array[t.dish('Pie', 5, array[t.group('Extras', 0, 1, array[t.modifier('Ham', 1)])])], place)
from unnest('{centre,north}'::text[]) as place;
insert into iam.admin_user (email, full_name, franchisee_id) select
    name || '@example.com' as email,
    name,
    id
from franchise.franchisee;
insert into iam.admin_user_role select
    id,
    'FRANCHISE_OWNER' as role_code
from iam.admin_user;

create function t.as_staff(statement text) returns bigint language plpgsql as $$
declare
    reached bigint;
begin
    set local role vitrina_franchise;
    execute statement;
    get diagnostics reached = row_count;
    reset role;
    return reached;
end;
$$;

select set_eq(
    $$select c.oid::regclass::text from pg_class c
      where case when c.relkind = 'r' and c.relnamespace::regnamespace::text
              in ('platform', 'franchise', 'restaurant', 'iam', 'iiko_import', 'storefront')
          and has_any_column_privilege('vitrina_franchise', c.oid, 'select')
          then t.as_staff('select from ' || c.oid::regclass) > 0 end$$,
    array['iam.role'],
    'with nobody acting, staff see nothing but the names of roles'
);

select iam.act_as(id) from iam.admin_user
where email = 'ours@example.com';

select is(t.as_staff('select from ' || target), 1::bigint, 'a franchisee sees only its own of ' || target)
from unnest(array[
    'franchise.franchisee', 'franchise.legal_entity', 'franchise.iiko_connection', 'restaurant.restaurant',
    'iam.admin_user', 'iam.admin_user_role', 'iiko_import.import_run', 'iiko_import.imported_dish',
    'iiko_import.imported_modifier', 'iiko_import.imported_dish_modifier'
]) as target;

select
    is(
        t.as_staff(format($$update %s set name = 'Taken'$$, target)),
        1::bigint,
        'and edits its own ' || target
    )
from unnest(array['franchise.legal_entity', 'restaurant.restaurant']) as target;

select throws_ok(format('select t.as_staff(%L)', statement), '42501', null, rule)
from (
    values
    ('select api_key from franchise.iiko_connection', 'it cannot read its own key'),
    ($$update franchise.franchisee set status = 'ACTIVE'$$, 'or set its own status'),
    ('update franchise.legal_entity set franchisee_id = 0', 'or hand a legal entity over'),
    ($$update iam.admin_user_role set role_code = 'ADMIN'$$, 'or give itself a role'),
    (
        format($$insert into franchise.legal_entity (franchisee_id, name) values (%s, 'Planted')$$, (
            select f.id from franchise.franchisee as f
            where f.name = 'theirs'
        )), 'or add a legal entity to another'
    )
) as attempt (statement, rule);

select finish();
rollback;
