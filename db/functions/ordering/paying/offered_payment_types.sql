create function ordering.offered_payment_types(s ordering.restaurant_setting, of_restaurant bigint)
returns jsonb
language plpgsql stable
as $$
declare
    offered jsonb[] := array(
        select jsonb_build_object('id', p.id, 'name', p.name, 'kind', upper(p.kind))
        from iiko_import.receipt_payment_type p
        where p.restaurant_id = of_restaurant and coalesce(p.id = any(s.payment_type_ids), p.is_usual)
            and p.id is distinct from s.online_payment_type_id
        order by p.kind desc, p.name, p.id
    );
begin
    if s.online_payment_type_id is not null then
        offered := offered || array(
            select jsonb_build_object(
                'id', o.type_id, 'name', o.name, 'kind', 'ONLINE', 'methods', o.methods,
                'needs_email', o.needs_email
            )
            from ordering.online_payment o where o.restaurant_id = of_restaurant and o.obstacle is null
        );
    end if;
    return to_jsonb(offered);
end;
$$;

comment on function ordering.offered_payment_types is
'The ways to pay in a restaurant: on receipt, and online.';
