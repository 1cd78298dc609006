create function ordering.legal_gaps(of_restaurant bigint)
returns text[]
language sql stable
return array(
    select 'SELLER' as gap from restaurant.restaurant as r
    inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
    inner join franchise.legal_entity as e on c.legal_entity_id = e.id
    where
        r.id = of_restaurant -- noqa: RF02
        and franchise.seller(e.name, e.inn, e.ogrn, e.legal_address) is null
) || array(
    select d.kind from customer.document_draft as d
    where d.is_required and d.kind not in (select p.kind from customer.document as p)
    order by d.position
);

comment on function ordering.legal_gaps is
'What the law asks of a restaurant that takes orders, and it lacks. Staff are asked for it, and not forced.';

grant execute on function ordering.legal_gaps to vitrina_staff;
