create function catalog.judge_picture_copies(copy_ids bigint[])
returns void
language sql
as $$
    update catalog.drafted_picture d set state = 'OVERRULED'
    where d.id = any(copy_ids) and catalog.has_chosen_picture(d.product_id, d.option_id);

    update catalog.drafted_picture d
    set (state, error_code, error) = ('FAILED', 'DELETED', platform.sentence('DELETED.copy'))
    where d.id = any(copy_ids) and d.is_under_way and d.file_id is null;

    update catalog.drafted_picture d
    set (state, error_code, error) = (
        select case when m.error_code is null then 'COPIED' else 'FAILED' end, m.error_code, m.error
        from media.find_fit_problem(
            d.file_id, catalog.picture_slots(case when d.option_id is null then 'product' else 'option' end)
        ) m
    )
    where d.id = any(copy_ids) and d.is_under_way;
$$;

comment on function catalog.judge_picture_copies is
'Ends each of these copies as OVERRULED, FAILED or COPIED.';
