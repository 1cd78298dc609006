create function pricing.address_key(address jsonb)
returns bytea
language plpgsql stable
as $$
begin
    return (
        select sha256(convert_to(concat(pricing.read_position(address), array(
            select catalog.fold_text(left(iiko_import.json_text(address -> field), 500))
            from unnest('{line1,city,street,house,building}'::text[]) field
        )), 'utf8'))
    );
end;
$$;

comment on function pricing.address_key is
'Stands for a house, whatever the flat or the case of the letters.';
