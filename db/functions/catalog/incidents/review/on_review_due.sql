create function catalog.on_review_due(event jsonb)
returns void
language sql
return catalog.review_incidents((event ->> 'restaurant_id')::bigint);

comment on function catalog.on_review_due is 'Follows the clock or an edit.';
