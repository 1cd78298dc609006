create function ordering.record_assurances(
    placed ordering."order", guest customer.customer, assured ordering.assurances
)
returns void
language plpgsql
as $$
begin
    perform customer.require_consent(guest, assured.consent_version, 'ORDER');
    if pricing.is_adults_only(array(
        select unnest(array[l.catalog_product_id, l.second_product_id])
        from ordering.order_line l where l.order_id = placed.id
    ), array(select m.catalog_option_id from ordering.order_line_modifier m where m.order_id = placed.id)) then
        perform platform.invalid('is_adult', 'AGE_NOT_CONFIRMED.adults_only')
        where assured.is_adult is not true;
        update ordering."order" o set is_adults_only = true where o.id = placed.id;
    end if;
    perform customer.set_language(guest.id, assured.language);
end;
$$;

comment on function ordering.record_assurances is
'Refuses an order without the consent or the age that it needs, and notes the language of its SMS.';
