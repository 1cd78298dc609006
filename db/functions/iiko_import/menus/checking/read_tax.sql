create function iiko_import.read_tax(staged jsonb)
returns jsonb
language sql immutable strict
as $$
    select jsonb_object_agg(
        coalesce(iiko_import.json_uuid(c.category -> 'orderTypeId')::text, 'any'),
        jsonb_build_object(
            'name', iiko_import.json_text(c.category -> 'name'),
            -- v3 leaves out a zero.
            'percent', coalesce(iiko_import.json_amount(c.category -> 'percentage'), 0)
        )
        order by c.position
    )
    from jsonb_array_elements(staged) with ordinality c (category, position);
$$;

comment on function iiko_import.read_tax is
'An item''s tax category, by order type or for "any". An override comes later in the list, and so wins.';
