create function pricing.save_promotion(of_promotion bigint, version integer, typed jsonb)
returns catalog.saved
language plpgsql security definer
set search_path = ''
as $$
declare
    stored pricing.promotion;
    fields jsonb;
    saved_id bigint;
begin
    if of_promotion is null then
        stored.franchisee_id := nullif(platform.context('scope'), 'all')::bigint;
    else
        stored := pricing.lock_own_promotion(of_promotion);
        perform platform.lock_at_version('pricing.promotion', of_promotion, version);
    end if;
    fields := pricing.read_promotion(stored, typed);
    saved_id := platform.write_row(
        'pricing.promotion', of_promotion, fields || jsonb_build_object('franchisee_id', stored.franchisee_id)
    );
    perform pricing.set_shared_code(saved_id, fields ->> 'code') where fields ? 'code';
    return catalog.saved_row('pricing.promotion', saved_id);
end;
$$;

comment on function pricing.save_promotion is
'Adds a promotion for whoever is acting, or sets the given fields of one at its version.';

grant execute on function pricing.save_promotion to vitrina_staff;
