create function pricing.make_codes(of_promotion bigint, how_many integer, prefix text, batch_name text)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    promotion pricing.promotion := pricing.lock_own_promotion(of_promotion);
    start text := coalesce(pricing.code_key(prefix), '');
    made_id bigint;
    lacking integer := how_many;
    added integer;
begin
    if not promotion.needs_code then
        perform platform.refuse(409, 'NEEDS_NO_CODE.batch');
    elsif how_many between 1 and 100000 is not true then
        perform platform.invalid('count', 'INVALID_VALUE.code_count');
    elsif start !~ '^([A-Z][A-Z0-9]{0,11})?$' then
        perform platform.invalid('prefix', 'INVALID_VALUE.code_prefix');
    end if;
    perform platform.check_fields('pricing.promotion_fields', jsonb_build_object('name', batch_name));

    insert into pricing.code_batch (promotion_id, name, size)
    values (promotion.id, nullif(btrim(batch_name), ''), how_many) returning id into made_id;
    while lacking > 0 loop
        insert into pricing.code (key, promotion_id, batch_id)
        select start || pricing.random_code(), promotion.id, made_id from generate_series(1, lacking)
        on conflict do nothing;
        get diagnostics added = row_count;
        lacking := lacking - added;
    end loop;
    return made_id;
end;
$$;

comment on function pricing.make_codes is 'Adds a batch of single-use codes to a promotion.';

grant execute on function pricing.make_codes to vitrina_staff;
