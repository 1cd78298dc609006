create function catalog.follow_descriptions(of_restaurant bigint)
returns void
language sql
as $$
    insert into catalog.checked_description (restaurant_id, variant_id, description)
    select w.restaurant_id, w.variant_id, w.description from catalog.watched_description w
    where w.restaurant_id = of_restaurant and case
        when not w.is_checked then true
        when w.description is not distinct from w.checked or w.has_changed then false
        -- An emptied description says nothing, so the next one is compared with the last.
        else catalog.ingredients_of(w.description) <> ''
    end
    on conflict (restaurant_id, variant_id) do update set description = excluded.description;
$$;

comment on function catalog.follow_descriptions is 'Follows iiko''s descriptions, except those in question.';
