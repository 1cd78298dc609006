create function api_admin.publication_cautions(product_id bigint)
returns jsonb
language sql stable
as $$
    select platform.require('catalog.read');
    select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(c) - 'product_id') order by c.variant_id), '[]')
    from catalog.find_cautions(array[platform.visible('catalog.product', product_id)]) c;
$$;

comment on function api_admin.publication_cautions is
'Why only a person publishes a product: it is a fee, or can be had for nothing. It forbids nothing. The '
'rules: FEE, BY_WEIGHT, FREE and FREE_SIZE_OFF.';

grant execute on function api_admin.publication_cautions to vitrina_admin;
