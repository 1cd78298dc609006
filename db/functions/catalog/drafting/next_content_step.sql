create function catalog.next_content_step(answer catalog.setup_step)
returns catalog.setup_step
language plpgsql stable
as $$
declare
    draft_ids bigint[];
begin
    if not platform.may('catalog.read')
        or exists (select from catalog.product p where p.published_at is not null) then
        answer.step := 'DONE';
        return answer;
    end if;

    draft_ids := catalog.never_published_drafts(answer.restaurant_id);
    select cardinality(draft_ids) - count(*), count(*) filter (where 'NO_MAIN_IMAGE' = any(held.rules))
    into answer.ready_drafts, answer.drafts_without_photo
    from (
        select array_agg(r.rule) as rules from catalog.draft_reasons(draft_ids) r group by r.product_id
    ) held;
    answer.is_copying_pictures := exists (select from catalog.drafted_picture d where d.is_under_way);
    answer.step := case
        when draft_ids = '{}' then 'DRAFT'
        when answer.is_copying_pictures then 'PHOTOS'
        when answer.ready_drafts = 0 and answer.drafts_without_photo > 0 then 'PHOTOS'
        else 'PUBLISH'
    end;
    return answer;
end;
$$;

comment on function catalog.next_content_step is
'The step after a first import: DRAFT, PHOTOS, PUBLISH or DONE.';

grant execute on function catalog.next_content_step to vitrina_staff;
