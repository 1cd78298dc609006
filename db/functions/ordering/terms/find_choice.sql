create function ordering.find_choice(of_restaurant bigint, wanted_kind text, typed text)
returns uuid
language plpgsql stable
as $$
declare
    listed jsonb := (
        select jsonb_object_agg(c.id, c.name) from ordering.setting_choices(of_restaurant) c
        where c.kind = wanted_kind
    );
begin
    if listed is null then
        perform platform.invalid(
            null, 'NOTHING_TO_CHOOSE.not_fetched', jsonb_build_object('kind', wanted_kind)
        );
    end if;
    return iiko_import.resolve_choice(wanted_kind, typed, null, listed)::uuid;
end;
$$;

comment on function ordering.find_choice is 'The payment type or marketing source that a person named.';
