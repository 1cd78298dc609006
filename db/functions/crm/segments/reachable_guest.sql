create view crm.reachable_guest as
select
    g.id,
    g.phone,
    g.name,
    g.email,
    g.created_at,
    s.version,
    s.recorded_at as agreed_at
from customer.standing_consent as s
inner join customer.customer as g on s.customer_id = g.id
where
    s.kind = 'ADVERTISING_CONSENT' and g.deleted_at is null
    and not exists (
        select from customer.block as b
        where b.customer_id = g.id
    );

comment on view crm.reachable_guest is 'The guests who may be sent advertising now.';
