create function ordering.dish_facts(sent ordering."order", of_dish uuid, of_size uuid)
returns jsonb
language plpgsql stable
as $$
begin
    return (
        select d.source_data from iiko_import.dish d
        where (d.restaurant_id, d.dish_id) = (sent.restaurant_id, of_dish)
        order by d.size_id is distinct from of_size limit 1
    );
end;
$$;

comment on function ordering.dish_facts is
'What iiko says of an order''s dish, in its size if that is known.';
