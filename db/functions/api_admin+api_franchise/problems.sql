create view problems with (security_invoker) as
select
    p.connection_id,
    p.restaurant_id,
    p.code,
    p.message
from (
    select
        connection_id,
        null::bigint as restaurant_id,
        code,
        message
    from iiko_import.connection_problem
    union all
    select
        r.iiko_connection_id,
        r.id,
        x.code,
        x.message
    from iiko_import.restaurant_problem as x
    inner join restaurant.restaurant as r on x.restaurant_id = r.id
) as p
where platform.require('restaurant.read')
order by p.connection_id, p.restaurant_id, p.code;

comment on view problems is 'What is wrong now with a connection, or with one of its restaurants.';

grant select on problems to vitrina_staff;
