create function catalog.list_sheet_words(language text)
returns table (vocabulary text, value jsonb, label text, spellings text[])
language sql stable
as $$
    with entry (vocabulary, id, name, code) as (
        select 'category', c.id, c.name, c.slug from catalog.category c
        union all
        select 'tag', t.id, t.name, t.slug from catalog.tag t
        union all
        select 'badge', b.id, b.name, b.code from catalog.badge b
        union all
        select 'attribute_value', v.id, a.name || ': ' || v.name, 'value-' || v.id
        from catalog.attribute_value v join catalog.attribute a on a.id = v.attribute_id
    ),
    choice (vocabulary, value, others) as (
        values ('boolean', 'true'::jsonb, '{истина,1,y,д,+,x,вкл,on}'::text[]),
            ('boolean', 'false', '{ложь,0,n,н,выкл,off}')
        union all
        select 'status', to_jsonb(s), '{}' from unnest(enum_range(null::catalog.product_status)) s
        union all
        select 'option_kind', to_jsonb(k), '{}' from unnest(enum_range(null::catalog.option_kind)) k
    )
    -- Where a name would not say which one is meant, the slug or code stands for it.
    select e.vocabulary, to_jsonb(e.id), case
        when count(*) over (partition by e.vocabulary, catalog.fold_text(e.name)) = 1 and e.name !~ '[;\r\n]'
            then e.name
        else e.code
    end, array[e.name, e.code]
    from entry e
    union all
    select c.vocabulary, c.value, platform.say(reason, null, language), c.others
        || array[c.value #>> '{}', platform.say(reason, null, 'en'), platform.say(reason, null, 'ru')]
    from choice c, concat('CELL.', lower(c.value #>> '{}')) reason;
$$;

comment on function catalog.list_sheet_words is
'What a cell calls each category, label and choice, and the other spellings that an import takes.';
