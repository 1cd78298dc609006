\ir ../../support.psql

select iam.create_admin('olga@example.com', 'her password');
select iam.act_as(id) from iam.admin_user;
select iam.save_role('SENIOR', 'Старший приёмщик', '{}', false);
select iam.save_role('OTHER', 'Другая', '{}', false);

select
    throws_ok(
        format('select iam.save_role(%L, %L, ''{}'', %L)', code, name, is_for_franchisee),
        'PT409', 'ROLE_NAME_TAKEN name', format('%s cannot be called "%s"', code, name)
    )
from (
    values
    ('NEW', 'Старший приёмщик', false),
    ('NEW', E' старший\u00a0 ПРИЕМЩИК', true),
    ('OTHER', 'Старший приёмщик', false),
    ('NEW', 'viewer', false),
    ('NEW', 'Администратор', false)
) as refused (code, name, is_for_franchisee);

select lives_ok(
    $$select iam.save_role('SENIOR', 'СТАРШИЙ приёмщик', '{audit.read}', null)$$, 'a role keeps its own name'
);

select finish();
rollback;
