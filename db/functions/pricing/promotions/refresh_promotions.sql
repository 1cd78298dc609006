create function pricing.refresh_promotions(promotion_ids bigint[])
returns void
language plpgsql
as $$
declare
    fresh pricing.rule[];
begin
    -- Reading only after the lock keeps a slow refresh from undoing an edit.
    perform pg_advisory_xact_lock(hashtextextended('promotion rules', 0));
    fresh := array(select pricing.make_rule(p) from pricing.promotion p where p.id = any(promotion_ids));
    delete from pricing.rule r
    where r.id = any(promotion_ids) and not exists (select from unnest(fresh) f where f.id = r.id and f = r);
    insert into pricing.rule select * from unnest(fresh) on conflict do nothing;
    perform storefront.replace_deals(promotion_ids, pricing.list_deals(promotion_ids));
end;
$$;

comment on function pricing.refresh_promotions is
'Brings the rules of promotions, and the menus, up to date.';

create function pricing.follow_promotion()
returns trigger
language plpgsql
as $$
begin
    perform pricing.refresh_promotions(array[coalesce(new.id, old.id)]);
    return null;
end;
$$;

comment on function pricing.follow_promotion is 'Makes an edit count for the next quote.';

create trigger follow_promotion after insert or update or delete on pricing.promotion
for each row execute function pricing.follow_promotion();
