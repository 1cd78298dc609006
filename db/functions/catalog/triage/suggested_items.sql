create function catalog.suggested_items(suggestion_ids bigint[])
returns bigint[]
language plpgsql stable
as $$
declare
    chosen record;
begin
    with suggestion (id, item_ids, replaced) as (
        select s.id, s.triage_ids,
            case when s.kind = 'REPLACEMENT' then s.connection_id || ' ' || s.variant_id end
        from catalog.dish_suggestion s where s.id in (select unnest(suggestion_ids))
        union all
        select s.suggestion_id, array[s.suggestion_id], s.connection_id || ' ' || s.lost_id
        from catalog.suggest_modifiers() s where s.suggestion_id in (select unnest(suggestion_ids))
    )
    select array(select unnest(x.item_ids) from suggestion x) as item_ids,
        exists (select unnest(suggestion_ids) except select x.id from suggestion x) as is_stale,
        count(s.replaced) > count(distinct s.replaced) as has_rivals
    into chosen from suggestion s;

    if chosen.is_stale then
        perform platform.refuse(409, 'STALE_LIST.suggestions', 'suggestion_ids');
    elsif chosen.has_rivals then
        perform platform.refuse(409, 'NO_CLEAR_CANDIDATE.rivals', 'suggestion_ids');
    end if;
    return chosen.item_ids;
end;
$$;

comment on function catalog.suggested_items is
'The triage items of these suggestions, if they can be accepted together.';

grant execute on function catalog.suggested_items to vitrina_admin;
