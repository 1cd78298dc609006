create function promotion_subjects()
returns jsonb
language sql stable
as $$
    select platform.require('promotions.read');
    select pricing.list_subjects();
$$;

comment on function promotion_subjects is
'The products, variants, categories, tags and cities to choose from.';

grant execute on function promotion_subjects to vitrina_staff;
