create function pricing.read_promotion(stored pricing.promotion, typed jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    fields jsonb := platform.check_fields('pricing.promotion_fields', typed);
    percent text := btrim(translate(fields ->> 'percent', ',%', '.'));
    kind text := upper(coalesce(fields ->> 'kind', stored.kind));
begin
    if percent !~ '^-?\d{1,9}(\.\d{0,20})?$' then
        perform platform.invalid('percent', 'INVALID_VALUE.promotion_percent_check');
    end if;
    fields := fields || jsonb_strip_nulls(jsonb_build_object(
        'kind', kind, 'service', upper(fields ->> 'service'), 'percent', trim_scale(percent::numeric),
        'hours', catalog.read_hours(nullif(fields -> 'hours', 'null'))
    )) || pricing.read_lists(stored, fields) || catalog.read_item_dates(null, jsonb_build_object(
        'starts_at', catalog.format_date('starts_at', stored.starts_at, stored.local_starts_at),
        'ends_at', catalog.format_date('ends_at', stored.ends_at, stored.local_ends_at)
    ) || fields);
    if fields ->> 'slots' is not null then
        fields := fields || jsonb_build_object('slots', pricing.read_slots(fields -> 'slots', stored.slots));
    end if;

    -- Taking a code away must never hand the promotion to everybody, so that takes a word of its own.
    if fields ->> 'code' is not null then
        fields := fields || '{"needs_code": true}';
    elsif fields -> 'needs_code' = 'false' then
        fields := fields || '{"code": null}';
    end if;

    perform platform.invalid(f.field, case
        when kind = any(f.kinds) then 'REQUIRED.empty' else 'INVALID_VALUE.other_kind_field'
    end, jsonb_build_object('kind', kind))
    from pricing.kind_field f
    where kind = any(f.required_by) and (to_jsonb(stored) || fields) ->> f.field is null
        or kind <> all(f.kinds) and fields ->> f.field is not null
            and kind in (select unnest(k.kinds) from pricing.kind_field k);
    return fields || coalesce(
        (select jsonb_object_agg(f.field, null::text) from pricing.kind_field f where kind <> all(f.kinds)),
        '{}'
    );
end;
$$;

comment on function pricing.read_promotion is
'The columns to write for the given fields. What belongs to another kind is cleared.';
