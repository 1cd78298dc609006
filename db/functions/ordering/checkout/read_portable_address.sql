create function ordering.read_portable_address(typed jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    parts jsonb := case when typed ->> 'street' <> '' then ordering.read_address(null, typed, 'STREET') end;
begin
    if parts is not null and coalesce(typed ->> 'line1', '') = '' then
        typed['line1'] := to_jsonb(concat_ws(
            ', ', parts ->> 'city', parts ->> 'street', parts ->> 'house',
            regexp_replace(parts ->> 'building', '^(?=\d)', 'к ')
        ));
    end if;
    return ordering.read_address(null, typed, 'LINE') || coalesce(parts, '{}')
        || coalesce(pricing.read_position(typed), '{}');
end;
$$;

comment on function ordering.read_portable_address is
'An address for no restaurant in particular: on one line, and in parts too if it came so.';
