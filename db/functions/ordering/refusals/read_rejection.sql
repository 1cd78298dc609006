create function ordering.read_rejection(sent ordering."order", iiko_code text, words text)
returns text
language plpgsql
as $$
declare
    is_not_found boolean := iiko_code ~ '^Product\w*NotFound$' is true;
    is_sold_out boolean := words ~* 'out.of.stock|stop.?list|стоп.?лист' is true;
    named ordering.refused_item[] := ordering.find_refused_items(sent, is_not_found, words);
    -- What has run out is left to the stop list.
    suspects ordering.refused_item[] := array(
        select i from unnest(named) i where not (is_sold_out and i.is_listed)
    );
    -- A mere name is too little against the menu: the import that this brings forward decides.
    culprits ordering.refused_item[] := array(
        select i from unnest(suspects) i where i.is_named_by_id or not i.is_listed
    );
begin
    update ordering.contact c set iiko_error = left(concat_ws(': ', iiko_code, nullif(words, '')), 1000)
    where c.order_id = sent.id;
    update ordering."order" o
    set refused_ids = array(select distinct coalesce(i.modifier_id, i.dish_id) from unnest(named) i)
    where o.id = sent.id and named <> '{}';

    perform ordering.take_refused_off_sale(sent.restaurant_id, culprits, coalesce(words, ''))
    where culprits <> '{}';
    perform platform.publish('items_rejected', jsonb_build_object(
        'restaurant_id', sent.restaurant_id,
        'dish_ids', array(select i.imported_dish_id from unnest(suspects) i where i.modifier_id is null),
        'modifier_ids', array(select i.modifier_id from unnest(suspects) i where i.modifier_id is not null)
    ), 'urgent_events')
    where suspects <> '{}';
    return case
        when named <> '{}' or is_not_found or is_sold_out then 'DISH_UNAVAILABLE'
        when iiko_code ~ '^(TerminalGroup|Organization)(Disabled|Unregistered)$'
            or words ~* 'creation timeout' then 'KITCHEN_OFFLINE'
        else 'REJECTED'
    end;
end;
$$;

comment on function ordering.read_rejection is
'Keeps iiko''s reason for refusing an order, deals with the items at fault, and gives the failure''s code.';
