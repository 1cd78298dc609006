create function storefront.content_of(variant_ids bigint[], option_ids bigint[], is_preview boolean)
returns storefront.content
language plpgsql stable
as $$
declare
    content storefront.content := case
        when is_preview then storefront.render_content(with_drafts => true) else storefront.current_content()
    end;
    product_ids bigint[];
    lists integer[];
begin
    content.variants := array(select v from unnest(content.variants) v where v.id = any(variant_ids));
    product_ids := array(select v.product_id from unnest(content.variants) v);
    content.products := array(select p from unnest(content.products) p where p.id = any(product_ids));
    content.items := array(select i from unnest(content.items) i where i.product_id = any(product_ids));
    content.categories := array(
        select c from unnest(content.categories) c
        where c.id in (select i.category_id from unnest(content.items) i)
    );
    lists := array(select p.option_list from unnest(content.products) p);
    content.bindings := array(select b from unnest(content.bindings) b where b.option_list = any(lists));
    content.options := array(select o from unnest(content.options) o where o.id = any(option_ids));
    return content;
end;
$$;

comment on function storefront.content_of is
'The stored content or a preview''s, cut down to what decides these variants and describes these options.';
