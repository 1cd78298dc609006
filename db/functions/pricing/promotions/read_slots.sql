create function pricing.read_slots(typed jsonb, stored jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    slot record;
    path text;
    choices jsonb;
    quantity bigint;
    slots jsonb := '[]'::jsonb;
begin
    if typed @@ 'strict $.size() >= 1 && $.size() <= 10' is not true then
        perform platform.invalid('slots', 'INVALID_VALUE.slots');
    end if;
    for slot in select s.value, s.ordinality from jsonb_array_elements(typed) with ordinality s loop
        path := format('slots.%s.', slot.ordinality - 1);
        quantity := pricing.cart_number(coalesce(nullif(slot.value -> 'quantity', 'null'), '1'));
        if jsonb_typeof(slot.value -> 'name') is distinct from 'string'
            or length(btrim(slot.value ->> 'name')) not between 1 and 200 then
            perform platform.invalid(path || 'name', 'INVALID_VALUE.slot_name');
        elsif quantity between 1 and 10 is not true then
            perform platform.invalid(path || 'quantity', 'INVALID_VALUE.slot_quantity');
        elsif slot.value @@ 'strict $.choices.size() >= 1 && $.choices.size() <= 200' is not true then
            perform platform.invalid(path || 'choices', 'INVALID_VALUE.slot_choices');
        end if;

        choices := (
            select jsonb_agg(jsonb_build_object(
                'variant_id', pricing.cart_number(c -> 'variant_id'),
                'surcharge', pricing.cart_number(coalesce(nullif(c -> 'surcharge', 'null'), '0'))
            )) from jsonb_array_elements(slot.value -> 'choices') c
        );
        if choices @? '$[*] ? (@.variant_id == null || @.surcharge == null || @.surcharge > 1e11)'
            or jsonb_array_length(choices)
                > (select count(distinct c -> 'variant_id') from jsonb_array_elements(choices) c) then
            perform platform.invalid(path || 'choices', 'INVALID_VALUE.slot_choices');
        end if;
        perform catalog.read_ids(jsonb_build_object(path || 'choices', array(
            select jsonb_path_query(choices, '$[*].variant_id')
            except select jsonb_path_query(stored, '$[*].choices[*].variant_id')
        )), path || 'choices', 'catalog.product_variant');
        slots := slots || jsonb_build_object(
            'name', btrim(slot.value ->> 'name'), 'quantity', quantity, 'choices', choices
        );
    end loop;
    return slots;
end;
$$;

comment on function pricing.read_slots is
'A set''s slots in their stored form, or 422 for the first bad field.';
