create function storefront.on_prune()
returns void
language sql
as $$
    select pg_advisory_xact_lock(hashtextextended('search index', 0));
    delete from storefront.search_text t
    where not exists (select from storefront.search_entry e where e.text_hash = t.hash);
    delete from storefront.search_word w
    where not exists (select from storefront.search_mention m where m.word = w.word);
$$;

comment on function storefront.on_prune is 'Drops from the search index what no menu says any more.';
