create function media.find_fit_problem(checked_id bigint, slots text[], out error_code text, out error jsonb)
language sql stable
as $$
    select
        case
            when f.error_code <> 'STORAGE_UNAVAILABLE' then f.error_code
            when f.state = 'REFUSED' then 'FILE_REFUSED'
            when shortfall is not null then 'IMAGE_TOO_SMALL'
        end,
        case when f.state = 'REFUSED' then f.error else shortfall end
    from media.file f, media.describe_too_small(f, slots) shortfall where f.id = checked_id;
$$;

comment on function media.find_fit_problem is
'Why a file that has been read cannot fill these slots. Null if it can.';
