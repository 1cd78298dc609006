import { defineTexts } from "@/i18n/texts";

export const useTexts = defineTexts({
  sales: ["Sales", "Продажи"],
  lost: ["Lost sales", "Упущенные продажи"],
  period: ["Period", "Период"],
  today: ["Today", "Сегодня"],
  week: ["7 days", "7 дней"],
  month: ["4 weeks", "4 недели"],
  year: ["Year", "Год"],
  always: ["All time", "Всё время"],
  currency: ["Currency", "Валюта"],
  export: ["Export to Excel", "Выгрузить в Excel"],
});
