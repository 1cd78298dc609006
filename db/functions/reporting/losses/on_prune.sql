create function reporting.on_prune()
returns void
language plpgsql
as $$
declare
    -- Estimates look eight weeks back, whatever the setting.
    oldest timestamptz := now()
        - greatest(platform.setting_value('stop_history_retention')::interval, '9 weeks');
begin
    delete from storefront.off_sale_period p where p.ended_at < oldest;
    delete from ordering.closed_period p where p.ended_at < oldest;
    delete from reporting.loss l where l.kind <> 'ORDER' and l.last_day < oldest::date;
end;
$$;

comment on function reporting.on_prune is 'Forgets old stops and closures. Their sums by day stay.';
